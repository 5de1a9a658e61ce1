"""A stand-in for Alexa: it hears typed sentences and sends what a device would."""
