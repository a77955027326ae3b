package release

import (
	"bytes"
	"errors"

	"github.com/spf13/cobra"
)

// completions need only a program's name, since each script asks the program itself what to offer.
func completions(program string) ([]file, error) {
	command := &cobra.Command{Use: program}
	var bash, zsh, fish, powershell bytes.Buffer
	err := errors.Join(
		command.GenBashCompletionV2(&bash, true), command.GenZshCompletion(&zsh),
		command.GenFishCompletion(&fish, true), command.GenPowerShellCompletionWithDesc(&powershell),
	)
	return []file{
		{name: "completions/" + program + ".bash", data: bash.Bytes()},
		{name: "completions/_" + program, data: zsh.Bytes()},
		{name: "completions/" + program + ".fish", data: fish.Bytes()},
		{name: "completions/" + program + ".ps1", data: powershell.Bytes()},
	}, err
}
