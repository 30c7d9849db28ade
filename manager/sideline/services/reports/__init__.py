"""Read-only reports. Each returns frozen rows, which the screens, the paper and the exports all draw."""
