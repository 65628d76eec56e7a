// Follows a drag, and names its action when it is dropped.
