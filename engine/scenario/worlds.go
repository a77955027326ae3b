package scenario

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
)

// SampleSeed is that of the world that a map with a Recipe holds, to be checked and shown.
const SampleSeed = 1

// StartName names the place of a generated world's start, counting from 0.
func StartName(i int) string { return "start_" + strconv.Itoa(i+1) }

// Starts gives where start_1, start_2 and so on are.
func (m *Map) Starts() (starts []Location) {
	for {
		name := StartName(len(starts))
		i := slices.IndexFunc(m.Places, func(place Place) bool { return place.Name == name })
		if i < 0 {
			return starts
		}
		starts = append(starts, m.Places[i].At)
	}
}

// OnWorld gives a scenario whose map has a Recipe as it is played on one world, which is then its map for good.
// Whatever was at a start of the sample is at that start of the world.
func (s *Scenario) OnWorld(world *Map) (*Scenario, error) {
	from, to := s.Map.Starts(), world.Starts()
	if len(to) < len(from) {
		return nil, fmt.Errorf("the world has no %s", StartName(len(to)))
	}
	m, err := s.Map.withGround(world)
	if err != nil {
		return nil, err
	}
	moves, control := map[Location]Location{}, make([]uint8, len(m.Cells))
	for i, at := range from {
		moves[at], control[m.Index(to[i])] = to[i], s.Control[s.Map.Index(at)]
	}
	moved := *s
	moved.Map, moved.Technology, moved.Music, moved.Control = nil, nil, nil, nil
	relocate(reflect.ValueOf(&moved).Elem(), moves)
	moved.Map, moved.Technology, moved.Music, moved.Control = m, s.Technology, s.Music, control
	return &moved, moved.Validate()
}

// withGround keeps a map's name and terrains, and takes the rest from a world.
func (m *Map) withGround(world *Map) (*Map, error) {
	laid := *m
	laid.Width, laid.Height, laid.WrapX, laid.WrapY, laid.Recipe = world.Width, world.Height, world.WrapX, world.WrapY, nil
	laid.Cells, laid.Networks, laid.Places = make([]uint8, len(world.Cells)), world.Networks, world.Places
	numbers := make([]int, len(world.Terrains))
	for i, terrain := range world.Terrains {
		numbers[i] = m.TerrainIndex(terrain.Name)
	}
	for cell, terrain := range world.Cells {
		if numbers[terrain] < 0 {
			return nil, fmt.Errorf("the world has the terrain %s, and the scenario does not", world.Terrains[terrain].Name)
		}
		laid.Cells[cell] = uint8(numbers[terrain])
	}
	return &laid, nil
}

// relocate moves every location within a value, and copies what the value shares on the way. It goes by type, so
// that no part of a scenario can be forgotten.
func relocate(v reflect.Value, moves map[Location]Location) {
	switch {
	case v.Type() == reflect.TypeFor[Location]():
		if to, moved := moves[v.Interface().(Location)]; moved {
			v.Set(reflect.ValueOf(to))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				relocate(v.Field(i), moves)
			}
		}
	case v.Kind() == reflect.Slice && v.Len() > 0:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			relocate(v.Index(i), moves)
		}
	case v.Kind() == reflect.Pointer && !v.IsNil():
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		relocate(own.Elem(), moves)
	}
}
