package sim

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"e2/cmd/internal/vary"
	"e2/engine/ai"
)

func sweptPlan() Plan {
	return Plan{Games: 7, Seed: 9, Levels: []ai.Level{ai.Random, ai.Random}, Sweep: must(vary.Parse("victory.turns=2,4")), Operands: []string{"a.e2"}}
}

func shardOf(t testing.TB, source string, plan Plan, part Part, release string) []byte {
	return must(played(t, compiled(t, source), plan, part, 2).Shard(part, release))
}

func merged(files ...[]byte) (*Study, error) {
	var m Merger
	for i, file := range files {
		if err := m.Add(fmt.Sprint("file", i+1), file); err != nil {
			return nil, err
		}
	}
	return m.Study()
}

func TestShardsMergeToASingleRun(t *testing.T) {
	whole := played(t, compiled(t, skirmish), sweptPlan(), Whole, 1)
	for _, parts := range []int{1, 3, 9} {
		var files [][]byte
		for index := parts; index > 0; index-- {
			files = append(files, shardOf(t, skirmish, sweptPlan(), Part{index, parts}, "v1"))
		}
		if study := must(merged(files...)); !reflect.DeepEqual(study.Tallies, whole.Tallies) || !reflect.DeepEqual(study.Plan, whole.Plan) {
			t.Errorf("%d shards give another study", parts)
		}
	}
}

func TestMergeNamesWhatIsWrong(t *testing.T) {
	first, second := shardOf(t, skirmish, sweptPlan(), Part{1, 3}, "v1"), shardOf(t, skirmish, sweptPlan(), Part{2, 3}, "v1")
	reseeded, lying := sweptPlan(), played(t, compiled(t, skirmish), sweptPlan(), Part{2, 3}, 1)
	reseeded.Seed++
	lying.Tallies[0].Fights[12] = 1
	for _, c := range []struct {
		file []byte
		want string
	}{
		{second, "the study lacks 1 shard: 3/3"},
		{first, "file2: shard 1/3 is repeated: file1 holds it too"},
		{second[:len(second)/2], "file2: this shard is damaged"},
		{bytes.Replace(second, []byte(`"fielded":`), []byte(`"fielded":1`), 1), "file2: this shard is damaged"},
		{must(lying.Shard(Part{2, 3}, "v1")), "file2: this shard is damaged"},
		{nil, "file2: this file is empty"},
		{[]byte(`{"games": 3}`), "file2: this is not a shard"},
		{[]byte(`{"e2_shard":2}`), "has the format 2"},
		{shardOf(t, skirmish, reseeded, Part{2, 3}, "v1"), "file2: this shard is of another study: its --seed differs from that of file1"},
		{shardOf(t, skirmish, sweptPlan(), Part{2, 4}, "v1"), "its number of shards differs"},
		{shardOf(t, skirmish, sweptPlan(), Part{2, 3}, "v2"), "its release of e2c differs"},
		{shardOf(t, strings.Replace(skirmish, "speed 2", "speed 3", 1), sweptPlan(), Part{2, 3}, "v1"), "its scenario differs"},
	} {
		if _, err := merged(first, c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}
