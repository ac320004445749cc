project(
  'shieldwall',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release', 'b_lto=true'],
)

cc = meson.get_compiler('c')
data_dir = get_option('prefix') / get_option('datadir') / 'shieldwall'

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DSHIELDWALL_VERSION="@0@"'.format(meson.project_version()),
  '-DSHIELDWALL_DATA_DIR="@0@"'.format(data_dir),
  cc.get_supported_arguments(
    '-Wpedantic',
    '-Wshadow',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

engine_dependencies = [
  dependency('yaml-0.1'),
  dependency('libutf8proc'),
  dependency('jansson'),
  dependency('threads'),
  cc.find_library('m', required: false),
]
curses = dependency('ncursesw')

subdir('src')

program = executable('shieldwall', 'src/main.c', dependencies: front_ends, install: true)

subdir('data')
subdir('man')
subdir('tests')
