"""Routes for circles. All but the one that makes a circle need its key, reading too."""
