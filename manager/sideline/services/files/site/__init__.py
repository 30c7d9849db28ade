"""The league site: web pages that open from a folder. See docs/league-site.md."""
