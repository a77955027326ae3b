package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// conditionOf offers what continues a statement that starts with a condition.
func (c *completer) conditionOf(word *schema.Word, before []syntax.Piece) {
	f, _ := openCall(before)
	switch lasts := len(word.Args) > 1; {
	case lasts && slices.ContainsFunc(before, func(p syntax.Piece) bool { return textOf(p) == word.Args[1].Keyword }):
	case word.Name == "if" && word.Block != schema.Actions && !endsOperand(before):
		// It is settled before the game.
		c.names(index.Option)
		c.words(protocol.CompletionItemKindOperator, "not")
	default:
		if c.condition(before); lasts && f == nil && endsOperand(before) {
			c.words(protocol.CompletionItemKindKeyword, word.Args[1].Keyword)
		}
	}
}

func endsOperand(pieces []syntax.Piece) bool {
	if len(pieces) == 0 {
		return false
	}
	last := pieces[len(pieces)-1]
	return textOf(last) == ")" || last.Kind != syntax.SymbolLexeme && !slices.Contains([]string{"and", "or", "not"}, textOf(last))
}

// condition offers what has the type that is wanted after some pieces of an expression.
func (c *completer) condition(before []syntax.Piece) {
	last := ""
	if n := len(before); n > 0 {
		last = textOf(before[n-1])
	}
	f, argument := openCall(before)
	switch {
	case endsOperand(before) && f == nil:
		c.words(protocol.CompletionItemKindOperator, "and", "or")
	case endsOperand(before):
	case last == "..":
		c.names(index.Place)
	case f != nil:
		// An optional argument may be left out before another.
		for i := argument; i < len(f.Params) && (i == argument || argument >= f.Required); i++ {
			c.values(f.Params[i])
		}
	case last == "==" || last == "!=":
		compared := resultOf(before[:len(before)-1])
		c.values(compared)
		if slices.Contains([]schema.Type{schema.SideType, schema.ForceType, schema.LocationType, schema.ModeType, schema.TypeType}, compared) {
			c.choices("none")
		}
	case last != "" && strings.ContainsAny(last[:1], "<>+-*/"):
		c.values(schema.NumberType)
	default:
		c.names(index.Option)
		c.values("")
		c.words(protocol.CompletionItemKindOperator, "not")
	}
}

// resultOf gives the type of the call that ends some pieces, or "".
func resultOf(pieces []syntax.Piece) schema.Type {
	if len(pieces) == 0 {
		return ""
	}
	last := len(pieces) - 1
	f := schema.FunctionNamed(textOf(pieces[last]))
	if textOf(pieces[last]) == ")" {
		f, _ = openCall(pieces[:last])
	}
	if f == nil {
		return ""
	}
	return f.Result
}

// kindsOfType gives the kinds of name that have each type, the likeliest first.
var kindsOfType = map[schema.Type][]index.Kind{
	schema.TroopsType: {index.Formation, index.Unit}, schema.UnitType: {index.Unit}, schema.TypeType: {index.UnitType},
	schema.SideType: {index.Side}, schema.ForceType: {index.Force}, schema.LocationType: {index.Place},
	schema.TerrainType: {index.Terrain}, schema.WeatherType: {index.Weather},
	schema.TruthType: {index.Option}, schema.EventType: {index.Event}, schema.LevelType: {index.Level},
}

// values offers the names, constants and functions of a type, or for "" every function.
func (c *completer) values(wanted schema.Type) {
	switch wanted {
	case schema.PartyType:
		c.values(schema.SideType)
		c.values(schema.ForceType)
	case schema.WhoType:
		c.values(schema.PartyType)
		c.values(schema.TroopsType)
	case schema.AreaType:
		c.names(index.Area)
		c.values(schema.LocationType)
	}
	for _, kind := range kindsOfType[wanted] {
		c.names(kind)
	}
	c.choices(schema.Constants[wanted]...)
	for _, f := range schema.FunctionsIn(c.block) {
		if c.inString() || wanted != "" && f.Result != wanted {
			continue
		}
		o := offer{label: f.Name, kind: protocol.CompletionItemKindFunction, detail: f.Usage(), doc: functionDoc(&f)}
		if f.Required > 0 && !strings.HasPrefix(c.restOfLine(), "(") {
			o.snippet = f.Name + "($1)"
		}
		c.add(o)
	}
}

func (s *server) signatureHelp(p protocol.TextDocumentPositionParams) (any, *failure) {
	at := s.siteOf(p)
	if at == nil {
		return nil, nil
	}
	f, argument := openCall(at.before)
	if f == nil {
		return nil, nil
	}
	signature := protocol.SignatureInformation{Label: f.Usage(), Documentation: markdown(functionDoc(f))}
	for _, name := range strings.FieldsFunc(strings.TrimPrefix(signature.Label, f.Name), func(r rune) bool { return strings.ContainsRune("()[], ", r) }) {
		signature.Parameters = append(signature.Parameters, protocol.ParameterInformation{Label: name})
	}
	return protocol.SignatureHelp{Signatures: []protocol.SignatureInformation{signature}, ActiveParameter: new(uint32(argument))}, nil
}
