package main

func Example() {
	main()
	// Output:
	// door shut: false, in sight: true, way: 6 m
	// door shut: true, in sight: false, way: 9 m
}
