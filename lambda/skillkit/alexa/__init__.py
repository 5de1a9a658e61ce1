"""The ask-sdk glue: envelopes in, responses out."""
