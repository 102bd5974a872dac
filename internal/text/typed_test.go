package text

import "testing"

func TestFullWidthIsReadAsOrdinary(t *testing.T) {
	if got, want := Narrow("ＡＢｃ　１２，＃＊．＠。、￥ 步 é"), "ABc 12,#*.@.,$ 步 é"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if broken := "Ａ na\xefve"; Narrow(broken) != broken {
		t.Error("text that is not UTF-8 was changed")
	}
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int{
		"7": 7, " 07 ": 7, "-3": -3, "１２": 12, "1,600": 1600, "1.600": 1600, "1 600": 1600,
		"1\u00a0234\u00a0567": 1234567, "１，６００": 1600,
	} {
		if got, ok := ReadNumber(typed); got != want || !ok {
			t.Errorf("%q: got %d, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "1.5", "1,5", "4 2", "1,600.000", "0.005", "seven"} {
		if got, ok := ReadNumber(typed); ok {
			t.Errorf("%q was read as %d", typed, got)
		}
	}
}
