# Ollama. Not tried against a live server. It cuts a long prompt silently, so start it with room:
#   OLLAMA_CONTEXT_LENGTH=65536 ollama serve
format_version: 1
base_url: http://127.0.0.1:11434/v1
max_tokens: 4096
timeout: 1800
