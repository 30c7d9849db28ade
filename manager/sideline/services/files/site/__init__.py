"""The league site: web pages that open from a folder. See docs/sharing.md."""
