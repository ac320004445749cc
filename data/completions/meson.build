share = get_option('datadir')

install_data('shieldwall.bash', rename: 'shieldwall', install_dir: share / 'bash-completion/completions')
install_data('_shieldwall', install_dir: share / 'zsh/site-functions')
install_data('shieldwall.fish', install_dir: share / 'fish/vendor_completions.d')
