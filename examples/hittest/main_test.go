package main

func Example() {
	main()
	// Output:
	// a rat ahead is hit
	// a rat to the side is missed: out of arc by 20.4°
	// a rat far off is missed: too far by 3.70 m
	// a dragon far off is hit
}
