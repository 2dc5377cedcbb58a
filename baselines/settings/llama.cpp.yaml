# llama.cpp. Tried with SmolLM2-1.7B-Instruct on a CPU. Match --concurrency to its -np slots.
#   llama-server -m MODEL.gguf --jinja -c 32768 -np 1
format_version: 1
base_url: http://127.0.0.1:8080/v1
max_tokens: 1024
timeout: 3600
