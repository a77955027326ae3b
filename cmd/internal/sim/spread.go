package sim

import (
	"maps"
	"slices"
)

const maxBuckets = 1024

// Spread is a histogram whose buckets double in width until they cover its values. Their width depends only on the
// least and the greatest value, and so not on the order in which the values came.
type Spread struct {
	Count    int   `json:"count"`
	Sum      int64 `json:"sum"`
	Least    int64 `json:"least"`
	Greatest int64 `json:"greatest"`
	// Buckets go by the value shifted right by shift().
	Buckets map[int64]Bucket `json:"buckets"`
}

// Bucket counts values that are alike. It may keep the earliest game that had one.
type Bucket struct {
	Count int   `json:"count"`
	First *Game `json:"first,omitempty"`
}

func (s *Spread) shift() (bits int) {
	for uint64(s.Greatest>>bits-s.Least>>bits) >= maxBuckets {
		bits++
	}
	return bits
}

func (s *Spread) add(value int64, game *Game) {
	s.merge(&Spread{1, value, value, value, map[int64]Bucket{value: {1, game}}})
}

func (s *Spread) merge(other *Spread) {
	if other.Count == 0 {
		return
	}
	if s.Count == 0 {
		s.Least, s.Greatest, s.Buckets = other.Least, other.Greatest, map[int64]Bucket{}
	}
	before := s.shift()
	s.Count, s.Sum, s.Least, s.Greatest = s.Count+other.Count, s.Sum+other.Sum, min(s.Least, other.Least), max(s.Greatest, other.Greatest)
	if wider := s.shift() - before; wider > 0 {
		narrow := s.Buckets
		s.Buckets = map[int64]Bucket{}
		s.pour(narrow, wider)
	}
	s.pour(other.Buckets, s.shift()-other.shift())
}

func (s *Spread) pour(buckets map[int64]Bucket, wider int) {
	for key, from := range buckets {
		into := s.Buckets[key>>wider]
		if into.Count += from.Count; into.First == nil || from.First != nil && from.First.Number < into.First.Number {
			into.First = from.First
		}
		s.Buckets[key>>wider] = into
	}
}

// Width is how many values share a bucket.
func (s *Spread) Width() int64 { return 1 << s.shift() }

// Ascending yields the least value and the count of each bucket that is not empty.
func (s *Spread) Ascending(yield func(int64, Bucket) bool) {
	for _, key := range slices.Sorted(maps.Keys(s.Buckets)) {
		if !yield(max(key<<s.shift(), s.Least), s.Buckets[key]) {
			return
		}
	}
}

// Percentile gives the bucket that so many percent of the values do not exceed, and its least value.
func (s *Spread) Percentile(percent int) (int64, Bucket) {
	seen := 0
	for value, bucket := range s.Ascending {
		if seen += bucket.Count; 100*seen >= percent*s.Count {
			return value, bucket
		}
	}
	return 0, Bucket{}
}
