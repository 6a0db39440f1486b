"""All the SQL of circles, as named queries. Each blocks, and takes the connection first."""
