//go:build unix

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hopblast/hopblast/bench/internal/probe"
	"github.com/hopblast/hopblast/internal/testkit/hosts"
)

const (
	apiClients = 50
	apiTime    = 20 * time.Second

	mostPerSearch = 128e6 // of resident memory, for each search that a host runs at once
	mostWasm      = 96e6  // which leaves a quarter of a Worker's 128 MB to JavaScript
)

// api puts each host under a crowd of clients, and then, freshly started, under the largest requests that it takes.
func (b *bench) api(ctx context.Context) (err error) {
	starts := []func() (*hosts.Host, error){
		func() (*hosts.Host, error) { return hosts.Server(b.hopblast) },
		func() (*hosts.Host, error) { return hosts.Worker(".") },
	}
	note("%d clients for %v.", apiClients, apiTime)
	table("Host", "Right", "Of those, unproven", "400", "503", "Wrong",
		"Sample alone", "Sample in the crowd", "Peak, first half", "Peak", "Wasm memory")
	for _, start := range starts {
		err = errors.Join(err, underLoad(ctx, start, b.crowd))
	}
	note("Requests at the limits.")
	table("Host", "Requests", "Slowest", "Peak, first half", "Peak", "Wasm memory")
	for _, start := range starts {
		err = errors.Join(err, underLoad(ctx, start, largest))
	}
	return err
}

// underLoad prints a row: the cells that load returns, and the memory that the host took meanwhile.
func underLoad(ctx context.Context, start func() (*hosts.Host, error), load func(context.Context, *hosts.Host) ([]any, error)) error {
	host, err := start()
	if err != nil {
		return err
	}
	defer host.Stop()
	var cells []any
	loaded := make(chan error, 1)
	go func() {
		var err error
		cells, err = load(ctx, host)
		loaded <- err
	}()
	var samples []byteCount
	for len(samples) < 2 || len(loaded) == 0 {
		resident, err := host.Resident()
		if err != nil {
			return err
		}
		samples = append(samples, byteCount(resident))
		time.Sleep(100 * time.Millisecond)
	}
	err = <-loaded
	wasm, wasmCell := 0, any("")
	if host.Name == "workerd" {
		var errMemory error
		wasm, errMemory = host.Ask("memory")
		wasmCell, err = byteCount(wasm), errors.Join(err, errMemory)
	}
	row(slices.Concat([]any{host.Name}, cells, []any{slices.Max(samples[:len(samples)/2]), slices.Max(samples), wasmCell})...)
	if slices.Max(samples) > byteCount(host.Limits.Searches)*mostPerSearch || wasm > mostWasm {
		err = errors.Join(err, fmt.Errorf("%s took too much memory", host.Name))
	}
	return err
}

// A tally counts the replies to a crowd.
type tally struct {
	sync.Mutex
	right, unproven, refused, busy, wrong int
	sampleTimes                           []time.Duration
	err                                   error
}

func (b *bench) crowd(ctx context.Context, host *hosts.Host) ([]any, error) {
	sample, err := loadFile("boggle", "sample")
	if err != nil {
		return nil, err
	}
	var alone, all tally
	for range 51 {
		alone.send(ctx, host, sample)
	}
	easy, hard := b.suites.boggle[0].files, slices.Concat(b.suites.boggle[1].files, b.suites.boggle[2].files)
	// No budget proves this word, so the bounds are not known here. Its path is still checked.
	frontier := strings.Fields(b.suites.boggle[2].files[0].input)
	input := strings.Join(frontier[:101], "\n") + "\n1\n" + strings.Repeat("AB", 32)
	endless := file{"a word of 64 letters", "boggle", input, []string{"63..9999"}}
	hard = append(hard, slices.Repeat([]file{endless}, len(hard)/3)...)
	bad := []file{{name: "bad", puzzle: "boggle", input: "2\nAB\nC?\n"}, {name: "bad", puzzle: "island", input: "***\n*#*\n*$*\n"}}
	menus := [][]file{hard, bad, {b.suites.island}, easy, easy, easy, easy, {sample}, {sample}, {sample}}
	var clients sync.WaitGroup
	end := time.Now().Add(apiTime)
	for i := range apiClients {
		clients.Go(func() {
			menu, random := menus[i%len(menus)], rand.New(rand.NewPCG(b.seed, uint64(i)))
			for time.Now().Before(end) && ctx.Err() == nil {
				time.Sleep(all.send(ctx, host, menu[random.IntN(len(menu))]))
			}
		})
	}
	clients.Wait()
	if len(alone.sampleTimes) == 0 || len(all.sampleTimes) == 0 {
		return nil, cmp.Or(alone.err, all.err, errors.New("the sample was never answered"))
	}
	return []any{all.right, all.unproven, all.refused, all.busy, all.wrong, probe.Median(alone.sampleTimes), probe.Median(all.sampleTimes)},
		cmp.Or(alone.err, all.err)
}

// send counts the reply to one file, and returns how long a polite client would then wait.
func (t *tally) send(ctx context.Context, host *hosts.Host, f file) time.Duration {
	start := time.Now()
	reply, err := host.Send(ctx, http.MethodPost, f.puzzle, strings.NewReader(f.input))
	took := time.Since(start)
	output, errOutput := reply.JudgeOutput(f.puzzle, f.input)
	exact, errAnswers := f.check(output)

	t.Lock()
	defer t.Unlock()
	err = cmp.Or(err, errOutput, errAnswers)
	switch {
	case reply.Status == http.StatusServiceUnavailable:
		t.busy++
		wait, _ := time.ParseDuration(reply.Header.Get("Retry-After") + "s")
		return wait
	case reply.Status == http.StatusBadRequest && f.name == "bad":
		t.refused++
		return 100 * time.Millisecond
	case err != nil || f.name == "bad":
		t.wrong++
		t.err = fmt.Errorf("%s on %s: %w", f.name, host.Name, cmp.Or(err, errors.New("not refused")))
		return time.Second
	}
	t.right++
	if exact < len(f.answers) {
		t.unproven++
	}
	if f.name == "`sample`" {
		t.sampleTimes = append(t.sampleTimes, took)
	}
	return 0
}

// largest sends each request from as many clients at once as the host searches for.
func largest(ctx context.Context, host *hosts.Host) ([]any, error) {
	requests, slowest := hosts.Largest(host.Limits), time.Duration(0)
	for _, r := range requests {
		errs, start := make([]error, host.Limits.Searches), time.Now()
		var clients sync.WaitGroup
		for i := range errs {
			clients.Go(func() {
				if reply, err := host.Send(ctx, r.Method, r.Path, strings.NewReader(r.Body)); err != nil || reply.Status != r.Status {
					errs[i] = errors.Join(err, fmt.Errorf("%.20s on %s: status %d: %.200s", r.Path, host.Name, reply.Status, reply.Body))
				}
			})
		}
		clients.Wait()
		if err := cmp.Or(errs...); err != nil {
			return nil, err
		}
		slowest = max(slowest, time.Since(start))
	}
	return []any{len(requests) * host.Limits.Searches, slowest}, nil
}
