"""The built-in topics. Each module here declares one, as ``TOPIC``."""
