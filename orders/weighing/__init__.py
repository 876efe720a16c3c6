"""Whether a draft is an order. The less it spells out, the fewer unknown words it may have."""
