"""How routes and their bodies are declared, and the OpenAPI document made from that."""
