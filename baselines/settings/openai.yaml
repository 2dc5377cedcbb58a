# OpenAI, with OPENAI_API_KEY. Not tried against the live service.
# Its newer models take tools with reasoning only on the Responses API.
format_version: 1
base_url: https://api.openai.com/v1
api: responses
