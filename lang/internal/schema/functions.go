package schema

import (
	"cmp"
	"slices"
	"strings"
)

// Type is the type of an expression, spelled as a message says it.
type Type string

const (
	NumberType   Type = "a number"
	TruthType    Type = "a condition"
	LocationType Type = "a location"
	AreaType     Type = "an area"
	UnitType     Type = "a unit"
	TroopsType   Type = "a unit or a formation"
	EventType    Type = "an event"
	LevelType    Type = "a level of victory"
	SideType     Type = "a side"
	ForceType    Type = "a force"
	PartyType    Type = "a side or a force"
	WhoType      Type = "a side, a force or a formation"
	TypeType     Type = "a unit type"
	TerrainType  Type = "a terrain"
	WeatherType  Type = "a kind of weather"
	ModeType     Type = "a mode"
	SightingType Type = "a level of sighting"
)

var placeholders = map[Type]string{
	LocationType: "LOCATION", AreaType: "AREA", UnitType: `"Unit"`, SideType: "SIDE", WhoType: "WHO", PartyType: "WHO", TypeType: "TYPE", ForceType: "FORCE",
	TroopsType: `"Unit"`, EventType: "EVENT", LevelType: `"Level"`,
}

// Constants are the words of the types that have a fixed set of values.
var Constants = map[Type][]string{
	TruthType: {"yes", "no"}, ModeType: mode.Choices, SightingType: {"unsighted", "detected", "identified"},
}

// Function is a question that an expression can ask. One that needs no parameters is a bare word.
type Function struct {
	Name   string
	Params []Type
	// Required is how many of the parameters must be given.
	Required int
	Result   Type
	Doc      string
}

func ofUnit(name string, result Type, doc string) Function {
	return Function{name, []Type{UnitType}, 1, result, doc}
}

// Functions lists those about one game.
var Functions = append([]Function{
	{"turn", nil, 0, NumberType, "The current turn, from 1."},
	{"over", nil, 0, TruthType, "Whether the game has ended."},
	{"winner", nil, 0, SideType, "The side that has won, or `none`."},
	{"weather", []Type{LocationType}, 0, WeatherType, "The kind of weather now at a location, or as a bare word wherever no area has its own."},
	{"score", []Type{SideType}, 1, NumberType, "The side's victory points."},
	{"controls", []Type{PartyType, AreaType}, 2, TruthType, "Whether the area has land and the side or the force controls all of it."},
	{"controller", []Type{LocationType}, 1, ForceType, "The force that controls the location, or `none`."},
	{"count", []Type{WhoType, TypeType, AreaType}, 1, NumberType, "Their units on the map; a type includes those that extend it."},
	{"terrain", []Type{LocationType}, 1, TerrainType, "The terrain there now."},
	{"losses", []Type{WhoType}, 1, NumberType, "The strength points that they have lost, whatever has been replaced."},
	{"exited", []Type{WhoType}, 1, NumberType, "How many of their units have left by an exit."},
	{"happened", []Type{EventType}, 1, TruthType, "Whether the named event has fired."},
	{"level", []Type{LevelType}, 1, TruthType, "Whether the game has been won at this level."},
	{"arrived", []Type{TroopsType}, 1, TruthType, "Whether it has ever been on the map; of a formation, whether any unit has."},
	{"destroyed", []Type{TroopsType}, 1, TruthType, "Whether it has been destroyed; of a formation, whether every unit has."},
	ofUnit("alive", TruthType, "Whether it is on the map, which a unit that is yet to arrive is not."),
	ofUnit("location", LocationType, "Where it is, or `none`."),
	ofUnit("strength", NumberType, "Its strength."),
	ofUnit("fire_strength", NumberType, "Its fire strength."),
	ofUnit("moves", NumberType, "The movement points that it has left."),
	ofUnit("fatigue", NumberType, "Its fatigue, from 0 to 10."),
	ofUnit("mode", ModeType, "`standard`, `transit` or `entrenched`, or `none`."),
	ofUnit("supplied", TruthType, "Whether it is in supply."),
	ofUnit("demoralized", TruthType, "Whether it is demoralized."),
	{"seen", []Type{UnitType, SideType}, 1, SightingType, "`unsighted`, `detected` or `identified`, by that side or else by the enemy that sees it best."},
}, slices.Concat(campaignFunctions, economyFunctions)...)

// FunctionNamed finds a function, or gives nil.
func FunctionNamed(name string) *Function {
	return cmp.Or(functionAmong(Functions, name), functionAmong(Shares, name))
}

// FunctionNames lists the functions' names.
func FunctionNames() []string {
	names := make([]string, len(Functions))
	for i, f := range Functions {
		names[i] = f.Name
	}
	return names
}

// Usage shows how the function is called.
func (f *Function) Usage() string {
	if f.Params == nil {
		return f.Name
	}
	var params []string
	for _, param := range f.Params[:f.Required] {
		params = append(params, placeholders[param])
	}
	if f.Required == 0 {
		return f.Name + "[(" + placeholders[f.Params[0]] + ")]"
	}
	usage := f.Name + "(" + strings.Join(params, ", ")
	for _, param := range f.Params[f.Required:] {
		usage += " [, " + placeholders[param] + "]"
	}
	return usage + ")"
}
