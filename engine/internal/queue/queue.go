// Package queue is the priority queue of the path searches. container/heap boxes every entry, which in these
// loops costs more than the search itself.
package queue

// Queue gives its values back in order of rank, lowest first. It is ready to use as it is.
type Queue[T any] struct{ entries []entry[T] }

type entry[T any] struct {
	rank  int64
	value T
}

// Len is the number of values in it.
func (q *Queue[T]) Len() int { return len(q.entries) }

// Clear empties it and keeps its memory.
func (q *Queue[T]) Clear() { q.entries = q.entries[:0] }

// Push adds a value.
func (q *Queue[T]) Push(rank int64, value T) {
	q.entries = append(q.entries, entry[T]{})
	heap, i := q.entries, len(q.entries)-1
	for ; i > 0 && rank < heap[(i-1)/2].rank; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry[T]{rank, value}
}

// Pop removes the value of the lowest rank from a queue that is not empty.
func (q *Queue[T]) Pop() (rank int64, value T) {
	heap, last := q.entries, len(q.entries)-1
	top, moved, i := heap[0], heap[last], 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].rank < heap[child].rank {
			child++
		}
		if moved.rank <= heap[child].rank {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], q.entries = moved, heap[:last]
	return top.rank, top.value
}
