# OpenRouter, with its key in OPENAI_API_KEY. Not tried against the live service.
format_version: 1
base_url: https://openrouter.ai/api/v1
extra_body:
  # Without this, a request can reach a provider that ignores the tools or the seed.
  # Where no provider takes a seed or a temperature, it is dropped and the scorecard says so.
  provider: {require_parameters: true}
