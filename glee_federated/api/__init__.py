"""What programs call. The command line and the service share `running`."""
