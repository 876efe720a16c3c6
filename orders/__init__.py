"""The order language: posts in, typed orders out."""
