package mail

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"

	"filippo.io/age"
	"golang.org/x/text/unicode/norm"
)

// Work factors are the base 2 logarithms of scrypt's cost. UsualWork takes 256 MiB, and mostWork is all that a file
// may ask for.
const (
	UsualWork = 18
	mostWork  = 20
)

// claim takes a seat. It travels with the game, so the password is all that its owner needs on another machine.
type claim struct {
	Recipient string            `cbor:"recipient"`
	Verifier  ed25519.PublicKey `cbor:"verifier"`
	// Locked holds the secrets, encrypted with the password.
	Locked []byte `cbor:"locked"`
}

type secrets struct {
	Identity string `cbor:"identity"`
	Signer   []byte `cbor:"signer"`
}

// Key opens one person's seat in one game.
type Key struct {
	claim    claim
	identity *age.X25519Identity
	signer   ed25519.PrivateKey
}

// NewKey is for a seat that is about to be taken. Like Unlock, it is slow on purpose.
func NewKey(password string, work int) (*Key, error) {
	// Keyboards differ in how they spell a letter with an accent.
	lock, err := age.NewScryptRecipient(norm.NFC.String(password))
	if err != nil {
		return nil, errors.New("a password cannot be empty")
	}
	lock.SetWorkFactor(work)
	verifier, signer, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	identity, err := age.GenerateX25519Identity()
	if err != nil {
		return nil, err
	}
	locked, err := encrypt(must(encoder.Marshal(secrets{identity.String(), signer.Seed()})), lock)
	return &Key{claim{identity.Recipient().String(), verifier, locked}, identity, signer}, err
}

// Unlock gives the key of a person who has taken their seat.
func (g *Game) Unlock(person int, password string) (*Key, error) {
	c, name := g.claims[person], g.Name(person)
	if c == nil {
		return nil, fmt.Errorf("%s has not taken a seat yet", name)
	}
	wrong := fmt.Errorf("that is not the password of %s", name)
	opener, err := age.NewScryptIdentity(norm.NFC.String(password))
	if err != nil {
		return nil, wrong
	}
	opener.SetMaxWorkFactor(mostWork)
	plain, err := age.Decrypt(bytes.NewReader(c.Locked), opener)
	if _, is := errors.AsType[*age.NoIdentityMatchError](err); is {
		return nil, wrong
	}
	var key *Key
	if err == nil {
		key, err = c.keyFrom(plain)
	}
	if err != nil {
		return nil, fmt.Errorf("the seat of %s cannot be opened (%w); the game must be started again", name, err)
	}
	return key, nil
}

func (c *claim) keyFrom(plain io.Reader) (*Key, error) {
	var s secrets
	if err := decoder.NewDecoder(plain).Decode(&s); err != nil {
		return nil, err
	}
	identity, err := age.ParseX25519Identity(s.Identity)
	if err != nil || len(s.Signer) != ed25519.SeedSize || identity.Recipient().String() != c.Recipient ||
		!c.Verifier.Equal(ed25519.NewKeyFromSeed(s.Signer).Public()) {
		return nil, errors.New("its keys do not match")
	}
	return &Key{*c, identity, ed25519.NewKeyFromSeed(s.Signer)}, nil
}

func (c *claim) valid() bool {
	_, err := age.ParseX25519Recipient(c.Recipient)
	return err == nil && len(c.Verifier) == ed25519.PublicKeySize
}

func encrypt(plain []byte, to ...age.Recipient) ([]byte, error) {
	var sealed bytes.Buffer
	w, err := age.Encrypt(&sealed, to...)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(plain)
	err = errors.Join(err, w.Close())
	return sealed.Bytes(), err
}

// seal encrypts some orders to the owners of some claims, among which may be nil.
func seal(o orders, claims ...*claim) ([]byte, error) {
	var to []age.Recipient
	for _, c := range claims {
		if c != nil {
			to = append(to, must(age.ParseX25519Recipient(c.Recipient)))
		}
	}
	return encrypt(deflate(must(encoder.Marshal(o))), to...)
}

func (k *Key) open(sealed []byte) (o orders, err error) {
	packed, err := age.Decrypt(bytes.NewReader(sealed), k.identity)
	if err != nil {
		return o, err
	}
	plain, err := inflate(packed)
	if err == nil {
		err = decoder.Unmarshal(plain, &o)
	}
	return o, err
}
