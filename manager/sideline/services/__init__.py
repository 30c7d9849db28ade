"""Commands and queries, in floors. Each floor imports only from those below it: see docs/architecture.md."""
