"""Private. What protects the server from its visitors: limits, rates and the check of sites."""
