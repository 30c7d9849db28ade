"""The sports. Each is a plug-in that the registry loads on demand."""
