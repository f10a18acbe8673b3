-- Write a field about a contact, unless that contact has been removed meanwhile.
local contacts = KEYS[1]
local contact, field, value = unpack(ARGV)

if redis.call('HEXISTS', contacts, contact) == 0 then
  return 0
end
return redis.call('HSET', contacts, field, value)
