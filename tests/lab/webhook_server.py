# SPDX-License-Identifier: GPL-3.0-or-later
"""An admission webhook that denies every request. It runs inside the lab, on the address that it is given."""

import json
import ssl
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Denier(BaseHTTPRequestHandler):
    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        verdict = {"uid": review.pop("request")["uid"], "allowed": False, "status": {"message": "it names no owner"}}
        body = json.dumps(review | {"response": verdict}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("webhook.crt", "webhook.key")
    server = ThreadingHTTPServer((sys.argv[1], 443), Denier)
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.serve_forever()
