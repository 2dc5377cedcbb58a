"""The built-in topics. Each module or package here declares one, as ``TOPIC``."""
