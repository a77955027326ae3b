package netplay

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A code is 16 of 32 characters, so 80 bits. The alphabet has none that is mistaken for another.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 16
)

func newCode() string {
	code := make([]byte, codeLength)
	rand.Read(code)
	for i, chance := range code {
		code[i] = codeAlphabet[int(chance)%len(codeAlphabet)]
	}
	return spell(string(code))
}

func spell(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// parseCode takes a code as people type it: in either case, with any dashes and blanks or none.
func parseCode(typed string) (string, error) {
	code := lookalikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed))
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", errors.New("a join code has 16 letters and digits, such as K7QM-2XRD-9TWB-HF4A; some of this one may be missing")
	}
	return spell(code), nil
}

// Link is a host's address and a seat's code. The code follows a #, so that a browser sends it to no server's log.
type Link struct {
	// Address is that of the host's page.
	Address string
	Code    string
}

func (l Link) String() string { return l.Address + "#" + l.Code }

// printedLink finds a link among other words, such as the seat's name that a host prints beside it.
var printedLink = regexp.MustCompile(`(?i)\b(?:http|ws)s?://[^\s#]+#\w{4}(?:-\w{4}){3}\b`)

// ParseLink takes a link as it is pasted from a message, or typed.
func ParseLink(typed string) (Link, error) {
	if printed := slices.Compact(printedLink.FindAllString(typed, -1)); len(printed) > 1 {
		return Link{}, errors.New("these are the links of several seats; give only your own")
	} else if len(printed) == 1 {
		typed = printed[0]
	}
	typed = strings.Trim(typed, " \t\r\n\u00a0\ufeff<>()\"'“”.,;")
	address, code, found := strings.Cut(strings.Replace(typed, "%23", "#", 1), "#")
	if !found {
		address, code, found = strings.Cut(typed, " ")
	}
	if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || !found {
		return Link{}, errors.New("a link is the host's address, a # and a join code, such as http://192.0.2.7:7420/#K7QM-2XRD-9TWB-HF4A")
	}
	scheme, known := map[string]string{"http": "http", "ws": "http", "https": "https", "wss": "https"}[u.Scheme]
	if !known {
		return Link{}, fmt.Errorf("a link starts with http or https, not %s", u.Scheme)
	}
	page := url.URL{Scheme: scheme, Host: u.Host, Path: strings.TrimSuffix(strings.TrimSuffix(u.Path, "/index.html"), "/") + "/"}
	code, err = parseCode(code)
	return Link{page.String(), code}, err
}

func (l Link) socket() string { return "ws" + strings.TrimPrefix(l.Address, "http") + route }
