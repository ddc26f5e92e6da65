// Package arc holds the words that every stage of the pipeline shares: a step of
// an ARC-AGI-3 game, the action that led to it, and the game's state after it.
// It reads no file, and imports nothing that does.
package arc
