"""The dashboard: pages rendered on the server, beside the API."""
