"""What a redline does to the paper. Nothing here knows the rubric."""
