package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/web/api"
	"github.com/hopblast/hopblast/internal/web/server"
	"github.com/hopblast/hopblast/internal/web/sitecache"
)

func serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground to your browser",
		Long: `Serve the playground, with the API under /api/, and print the address to open.
A copy from a release or from make holds the site, and needs no other file and no
internet. A copy from go install builds the site with Go, the first time it serves.`,
		Example: `  hopblast serve
  hopblast serve --addr 127.0.0.1:0   # on any free port
  hopblast serve --addr :8080         # also to other computers on your network`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return serve(cmd, addr) },
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "the `HOST:PORT` to listen on")
	return cmd
}

func serve(cmd *cobra.Command, addr string) error {
	listener, err := server.Listen(addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address, such as --addr 127.0.0.1:0 for any free port", err)
	}
	defer listener.Close()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	site, err := loadSite(ctx, cmd.ErrOrStderr())
	if ctx.Err() != nil {
		return nil // Ctrl+C during the build is no fault.
	} else if err != nil {
		return err
	}
	routes := http.NewServeMux()
	routes.Handle("/", site)
	routes.Handle("/api/", api.New(api.ServerLimits()))

	fmt.Fprintf(cmd.OutOrStdout(), "The playground is at http://%s/\n", listener.Addr())
	fmt.Fprintln(cmd.ErrOrStderr(), "Press Ctrl+C to stop.")
	return server.Serve(ctx, listener, routes)
}

func loadSite(ctx context.Context, progress io.Writer) (site http.Handler, err error) {
	packed := siteZip
	if packed == nil {
		if packed, err = sitecache.Own(ctx, progress); err != nil {
			return nil, err
		}
	}
	files, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, err
	}
	return server.Site(files)
}
