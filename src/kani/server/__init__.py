"""The web server: tables, score pads and the coach. Nothing here is public Python."""
