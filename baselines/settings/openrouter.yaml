# OpenRouter, with its key in OPENAI_API_KEY. Not tried against the live service.
format_version: 1
base_url: https://openrouter.ai/api/v1
extra_body:
  # Without this, a request can reach a provider that ignores the tools or the seed.
  provider: {require_parameters: true}
