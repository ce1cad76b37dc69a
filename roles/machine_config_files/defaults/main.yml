---
machine_config_files_paths: []
