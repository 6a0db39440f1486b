"""Tables in a server's process: in step with the database, watched, and moved for."""
