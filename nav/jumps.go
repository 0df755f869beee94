package nav

type jumps [4]uint8
