"""What both games share: hearing, dialog, speech, storage and the ask-sdk glue."""
