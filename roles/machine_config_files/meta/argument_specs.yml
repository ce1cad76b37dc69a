---
argument_specs:
  main:
    short_description: Restore an OKD node's files from its current MachineConfig
    description:
      - Gives each file, unit and drop-in that differs its bytes and mode back, with a backup. Needs root, and no Python.
      - Restarts nothing. When all files match, the machine-config daemon goes on with an update that waits.
    options:
      machine_config_files_paths:
        description: The files to restore. The default is all that differ.
        type: list
        elements: str
        default: []
