package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/server"
)

func serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground to your browser",
		Long: `Serve the playground, and print the address to open in a browser.
The site is inside this program, so it needs no other file and no internet.`,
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
	site, err := embeddedSite()
	if err != nil {
		return err
	}
	listener, err := server.Listen(addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address, such as --addr 127.0.0.1:0 for any free port", err)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	fmt.Fprintf(cmd.OutOrStdout(), "The playground is at http://%s/\n", listener.Addr())
	fmt.Fprintln(cmd.ErrOrStderr(), "Press Ctrl+C to stop.")
	return server.Serve(ctx, listener, site)
}

func embeddedSite() (http.Handler, error) {
	if siteZip == "" {
		return nil, errors.New("this copy of hopblast was built without the site; build it with `make build`")
	}
	files, err := zip.NewReader(strings.NewReader(siteZip), int64(len(siteZip)))
	if err != nil {
		return nil, err
	}
	return server.Site(files)
}
