# vLLM. Not tried against a live server. Start it with the tool parser of the model's family:
#   vllm serve MODEL --enable-auto-tool-choice --tool-call-parser hermes
format_version: 1
base_url: http://127.0.0.1:8000/v1
max_tokens: 4096
