package main

func Example() {
	main()
	// Output:
	// 9 s: Bob sees Ann
	// 9 s: Ann sees Bob
	// 16 s: Bob loses Ann
	// 16 s: Ann loses Bob
	// 21 s: Bob sees a wolf
}
