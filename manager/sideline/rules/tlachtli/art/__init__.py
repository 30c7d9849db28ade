"""The court, its suits and its ball as SVG text, which the window, paper and web pages all draw."""
