"""One architecture a file. Section 4.2 of the thesis describes the first five."""
