"""What is kept between runs, by key."""
